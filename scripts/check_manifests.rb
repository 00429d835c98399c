# frozen_string_literal: true

# Puppet's side of scripts/check-manifests. It writes mutated copies of the files under files/, lists all in `paths`,
# and puts Puppet's verdict on each in `theirs`, in the form that hierax-outline prints.
require 'fileutils'
require 'puppet'
require 'puppet/face'

Puppet.initialize_settings([])
Puppet::Util::Log.close_all
$VERBOSE = nil # Ruby warns of each odd regular expression in a mutated copy.

PIECE = /\$?\w+(?:::\w+)*|\s+|=>|./m.freeze
INSERTS = (%w[
  { } [ ] ( ) , ; : :: . ? * - + / ! = == =~ => +> += -> <~ << >> <| |> <<| |>> | @ @@ < >= $ $x $1 $01 $A $a::b
  ${x} ${ ' " \\ # /* */ /x/ 1 08 0x1 1.5 1e3 0.0e1 9223372036854775808 a a-b _a A A::b and or in if elsif else unless
  case default class define node inherits function type attr private undef true include notice return f() .f
  @(E) @("E"/L) @(E:json) [1] {a=>1,a=>2} |$x|{} $name *$r é
] + '% <% %> <%= <%- -%> <%# <%% %%>'.split + [' ', "\n", "\r\n", "\nE\n", "\n |- E\n", "\u00A0", "\f"]).freeze

def mutate(pieces, random)
  at = random.rand(pieces.size)
  case random.rand(5)
  when 0 then pieces.slice!(at, 1 + random.rand(3))
  when 1 then pieces[at] = INSERTS.sample(random: random)
  when 2 then pieces.insert(at, *pieces[random.rand(pieces.size), 1 + random.rand(6)])
  else pieces.insert(at, INSERTS.sample(random: random))
  end
end

# Copies are made of short files without their comment lines, so that nearly every change is to code.
def write_mutants(paths, count, random)
  texts = paths.map { |path| [File.extname(path), File.read(path).scrub.gsub(/^\s*#.*\n/, '')] }
  texts.select! { |_, text| text.size.between?(40, 1500) }
  FileUtils.mkdir_p('mutants')
  Array.new(count) do |index|
    extension, text = texts.sample(random: random)
    pieces = text.scan(PIECE)
    (1 + random.rand(2)).times { mutate(pieces, random) unless pieces.empty? }
    "mutants/#{index}#{extension}".tap { |path| File.write(path, pieces.join) }
  end
end

def parser_for(path)
  parsers = Puppet::Pops::Parser::EvaluatingParser
  path.end_with?('.epp') ? parsers::EvaluatingEppParser.new : parsers.new
end

def outline(definition)
  names = definition.parameters.map { |it| "#{it.name}#{':' if it.type_expr}#{'=' if it.value}" }
  "#{definition.name}(#{names.join(',')})"
end

# An environment remembers the type aliases and functions that it has seen, so each file gets a new one.
def in_new_environment(&block)
  Puppet.override({ current_environment: Puppet::Node::Environment.create(:production, []) }, &block)
end

def verdict(path)
  definitions = parser_for(path).parse_file(path).definitions.grep(Puppet::Pops::Model::NamedDefinition)
  error = Puppet::Face[:parser, :current].validate_manifest(File.expand_path(path)) if path.end_with?('.pp')
  raise error if error

  "accepted #{definitions.map { |definition| outline(definition) }.sort.join(' ')}"
rescue StandardError => e
  "refused #{e.message[0, 200].inspect}"
end

def report_speed(paths)
  texts = paths.to_h { |path| [path, File.read(path)] }
  started = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
  texts.each { |path, text| parser_for(path).parse_string(text, path) }
  seconds = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - started
  bytes = paths.sum { |path| File.size(path) }
  puts "Puppet, warm, parsed and validated #{paths.size} files of #{bytes} bytes in #{seconds.round(3)} s of CPU"
end

real = Dir.glob('files/**/*.{pp,epp}', File::FNM_DOTMATCH).sort
paths = real + write_mutants(real, Integer(ARGV[0]), Random.new(Integer(ARGV[1])))
verdicts = paths.map { |path| in_new_environment { verdict(path) } }
File.write('paths', paths.map { |path| "#{path}\n" }.join)
File.write('theirs', verdicts.map { |line| "#{line}\n" }.join)
in_new_environment { report_speed(real.select.with_index { |_, index| verdicts[index].start_with?('accepted') }) }
