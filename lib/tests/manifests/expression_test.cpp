#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string_view>
#include <utility>
#include <vector>

#include "tests/manifests/sample_site.h"

namespace hierax::manifests {
namespace {

// The expression's value as it stands in a string, with `*` for what is unknown.
std::string text_of_expression(std::string_view expression) {
  return SampleSite().run(fmt::format("$v = {}\nhiera(\"${{v}}\", 0)", expression)).lookups.at(0).key.to_string();
}

// Each text is the one that a compile by Puppet 8.10.0 gave.
TEST(Expressions, HavePuppetsValues) {
  const std::vector<std::pair<std::string_view, std::string_view>> samples{
      {"1 + 2 * 3 - 4", "3"},
      {"-7 / 2", "-4"},
      {"-7 % 3", "2"},
      {"7 % -3", "-2"},
      {"1.5 * 2", "3.0"},
      {"1 << 4 >> 1", "8"},
      {"0x1f + 010", "39"},
      {"'A' == 'a'", "true"},
      {"'é' == 'É'", "false"},
      {"1 == 1.0", "true"},
      {"'1' == 1", "false"},
      {"[1, 'A'] == [1, 'a']", "true"},
      {"{a => 'X'} == {a => 'x'}", "true"},
      {"{a => 1} == {'A' => 1}", "false"},
      {"{a => undef} == {b => undef}", "true"},
      {"'a' < 'B'", "true"},
      {"2 >= 2.0", "true"},
      {"'EB' in 'web'", "true"},
      {"'A' in ['a']", "true"},
      {"'a' in {'A' => 1}", "true"},
      {"/^w/ in ['a', 'web']", "true"},
      {"Integer in ['a', 1]", "true"},
      {"1 in '1'", "false"},
      {"'ab' in [/a/]", "true"},
      {"undef in [undef]", "true"},
      {"[1] + [2] + 3 + {a => 1}", "[1, 2, 3, [a, 1]]"},
      {"[1, 2, 'a', 'A', 1.0] - [1, 'a']", "[2, A]"},
      {"[1] << [2]", "[1, [2]]"},
      {"{a => 1, b => 2} + {a => 3, c => 4}", "{a => 3, b => 2, c => 4}"},
      {"{a => 1, b => 2, c => 3} - ['a'] - {b => 0}", "{c => 3}"},
      {"[1, 2, 3][-1]", "3"},
      {"[1, 2, 3][5]", ""},
      {"[1, 2, 3][-5]", ""},
      {"[1, 2, 3][1, -1]", "[2, 3]"},
      {"[1, 2, 3][-5, 3]", "[1]"},
      {"[1, 2, 3][-5, -2]", "[1, 2]"},
      {"[1, 2, 3][2, 5]", "[3]"},
      {"[1, 2, 3][1, -4]", "[]"},
      {"'hello'[1, 3]", "ell"},
      {"'hello'[-1]", "o"},
      {"'hello'[9]", ""},
      {"'hello'[-9, 6]", "he"},
      {"{a => 1, b => undef}['a', 'b', 'c']", "[1]"},
      {"[*[1, 2], *undef, *{a => 1}, *3]", "[1, 2, [a, 1], 3]"},
      {"!''", "false"},
      {"'' and 0", "true"},
      {"undef or false", "false"},
      {"[undef, default, 1.0, 1e20, true, {a => [b]}]", "[, default, 1.0, 1.0e+20, true, {a => [b]}]"},
      {R"('web01' =~ /([a-z]+)(x)?(\d+)/ and "$1-$2-$3-$4" == 'web--01-')", "true"},
      {"if 'ab' =~ /(a)/ { if 'x' =~ /(y)/ { 0 } else { $1 } }", "a"},
      {"[if 'ab' =~ /(a)/ { $1 }, $1]", "[a, ]"},
      {"if 'ab' =~ /(a)/ { [1].map |$x| { $1 } }", "[a]"},
      {"if 'ab' =~ /(a)(b)/ { if 'c' =~ /(c)/ { [$1, $2] } }", "[c, ]"},
      {"'ab' =~ 'A'", "false"},
      {"'ab' !~ Pattern[/a/]", "false"},
      {"[1] =~ Array[Integer, 1]", "true"},
      {"unless true { 1 } else { 2 }", "2"},
      {"case 'B' { default: { 0 } 'a', 'b': { 1 } }", "1"},
      {R"(case 'web1' { /(\d)/: { $1 } })", "1"},
      {"case [1, 'a'] { [default, /b/]: { 1 } [Integer, 'A']: { 2 } }", "2"},
      {"case {a => 1, b => 2} { {a => 1}: { 1 } }", "1"},
      {"case 2 { *[1, 2]: { 1 } }", "1"},
      {"case 2 { '2': { 1 } }", ""},
      {"3 ? { default => a, Integer[3] => b }", "b"},
      {"[1, 2].map |$i, $v| { $i + $v }", "[1, 3]"},
      {"{a => 1}.map |$p| { $p }", "[[a, 1]]"},
      {"{a => 1, b => 2}.filter |$k, $v| { $v > 1 }", "{b => 2}"},
      {"[[1, 2]].map |$a, $b| { [$a, $b] }", "[[0, [1, 2]]]"},
      {"3.map |$i| { $i }", "[0, 1, 2]"},
      {"[1, 2, 3].map |$v| { if $v == 2 { next(0) } $v }", "[1, 0, 3]"},
      {"[1, 2, 3].map |$v| { if $v == 2 { break() } $v }", "[1]"},
      {"[1, 2, 3].reduce |$m, $v| { if $v == 3 { break() } $m + $v }", "3"},
      {"{a => 1}.reduce([]) |$m, $v| { $m + $v }", "[a, 1]"},
      {"[].reduce |$m, $v| { 1 }", ""},
      {"[1, 2].any |$v| { $v > 1 }", "true"},
      {"[1, 2].all |$v| { $v > 1 }", "false"},
      {"[1].each |$v| { 2 }", "[1]"},
      {"with(1, 2, 3) |$a, *$b| { $b }", "[2, 3]"},
      {"with(1) |$a, $b = $a + 1| { $b }", "2"},
      {"undef.then |$x| { 1 }.lest || { 2 }", "2"},
      {"Sensitive('a').unwrap == 'a'", "true"},
      {"assert_type(Integer, 'a') |$e, $a| { 7 }", "7"},
      {"with() || { [$a, $b] = [1, 2] [$c] = {c => 3} ; [$a, $b, $c] }", "[1, 2, 3]"},
      {R"('a.b..'.split('\.'))", "[a, b]"},
      {"',a,,b'.split(/,/)", "[, a, , b]"},
      {"''.split(',')", "[]"},
      {"'a  b'.split(' ')", "[a, , b]"},
      {"[a, 1, undef, 2.0, true].join('-')", "a-1--2.0-true"},
      {R"('web01'.match(/(\d)(x)?/))", "[0, 0, ]"},
      {"'web'.match('x')", ""},
      {"regsubst('a-b-c', '-', '_')", "a_b-c"},
      {R"(regsubst('a-b-c', /[^a-z]/, '<\0>', 'G'))", "a<->b<->c"},
      {R"(regsubst('Web01', '^(w)eb(\d+)$', '\2\1\3', 'I'))", "01W"},
      {"[versioncmp('1.10', '1.9'), versioncmp('1.0', '1'), versioncmp('1.01', '1.1'), versioncmp('1-a', '1.a'), "
       "versioncmp('1a', '1A'), versioncmp('12', '12')]",
       "[1, 1, -1, -1, 0, 0]"},
      {"sprintf('%s:%d%%', 'a', 3)", "a:3%"},
      {R"(['É'.downcase, 'é'.upcase, 'aB'.capitalize, " a\n".strip, [a, b].size])", "[é, É, Ab, a, 2]"},
      {"['é'.length, {a => 1}.size, undef.empty, ''.empty, [0].empty, 0.empty]", "[1, 1, true, true, false, false]"},
      {"[{a => 1}.keys, {a => 1}.values, flatten(1, [[2]]), [a, 'A', a].unique, [b, 'C', a].sort, min(3, 2), [1, "
       "5].max]",
       "[[a], [1], [1, 2], [a, A], [C, a, b], 2, 5]"},
      {"[{a => [{b => 1}]}.dig('a', 0, 'b'), {}.dig(a, b), {a => [5]}.get('a.0'), {}.get('a.b', 2), undef.get('', 3)]",
       "[1, , 5, 2, 3]"},
      {"[getvar('facts.os.family'), getvar('nothing', 1), getvar('::os.name'), fact('os.release.major'), "
       "fact('no.such')]",
       "[Debian, 1, Debian, 12, ]"},
      {"[Integer('0x10'), String(1), Boolean('yes'), Array({a => 1}), '2'.convert_to(Integer), Hash([a, 1])]",
       "[16, 1, true, [[a, 1]], 2, {a => 1}]"},
      {"[defined('$os'), defined('$nothing'), defined('$::os'), defined(Class['nothing'])]",
       "[true, false, true, false]"},
      {"[pick(undef, '', false, 1), str2bool('Y'), member([a], 'A'), concat([1], [2], 3), any2array(a), prefix([a], "
       "b), suffix([a], b)]",
       "[false, true, false, [1, 2, 3], [a], [ba], [ab]]"},
      {"merge({a => 1}, {a => 2, b => 3})", "{a => 2, b => 3}"},
      {"call('join', [a, b], '+')", "a+b"},
      {R"("${os['family']}${os.size}$os${1 + 1}\u{41}\q\$")",
       R"(Debian3{family => Debian, name => Debian, release => {major => 12}}2A\q$)"},
      {R"('a\\b\'\n')", R"(a\b'\n)"},
      {"[$title, $name, $module_name, $::title, getvar(module_name), $caller_module_name == undef or true]",
       "[main, main, , main, , true]"},
  };
  for (const auto& [expression, text] : samples) EXPECT_EQ(text_of_expression(expression), text) << expression;
}

TEST(Expressions, AreUnknownWhereWeAreNotSure) {
  for (const char* expression :
       {"1 / 0", "9223372036854775807 + 1", "'1' + 1", "u()[0]", "{u() => 1}", "[*u()]", "fqdn_rand(9)",
        "'abc'.split('')", "regsubst('aa', '^a', '', 'G')", "'a' =~ Stdlib::Host"}) {
    EXPECT_EQ(text_of_expression(expression), "*") << expression;
  }
}

TEST(Expressions, KeepWhatIsKnownAroundAnUnknown) {
  EXPECT_EQ(text_of_expression("[[1, u()].size, {a => u(), b => 2}['b'], u() or true, \"a${u()}\".empty, u()]"),
            "[2, 2, true, false, *]");
}

}  // namespace
}  // namespace hierax::manifests
