#include "fleet/model/git/repository.h"

#include "hierax/error.h"
#include "support/limit_error.h"
#include "support/os/file.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::fleet {

std::optional<std::string> work_tree_of(const std::string& folder) {
  for (std::string current = folder;; current = folder_of(current)) {
    if (os::stamp_of(current + "/.git").exists()) return current;
    if (current.size() <= 1) return std::nullopt;
  }
}

os::Command Repository::command(const std::vector<std::string>& arguments) const {
  // Inside a hook these variables name the hook's own repository, whichever folder git is run in.
  os::Command git{.arguments = {"git", "-c", "core.fsmonitor=false"},
                  .working_directory = top_,
                  .environment = {{"GIT_FLUSH", "1"}, {"GIT_OPTIONAL_LOCKS", "0"}, {"GIT_LFS_SKIP_SMUDGE", "1"}},
                  .unset_variables = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"}};
  // A server's hook finds the pushed objects only through these, so the outer repository keeps them.
  if (is_submodule_) {
    git.unset_variables.insert(git.unset_variables.end(), {"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES"});
  }
  git.arguments.insert(git.arguments.end(), arguments.begin(), arguments.end());
  return git;
}

os::ProcessResult Repository::run(const std::vector<std::string>& arguments) const {
  return os::run_process(command(arguments));
}

std::vector<std::string> Repository::records(const std::vector<std::string>& arguments) const {
  const os::ProcessResult result = run(arguments);
  if (!result.succeeded()) {
    throw IoError(fmt::format("git {} {}: {}", arguments.front(), result.describe_ending(), trim(result.error_tail)),
                  {top_});
  }
  std::vector<std::string> found = split(result.output, '\0');
  std::erase(found, "");
  return found;
}

std::string Repository::shallow_hint() const {
  const bool is_shallow = trim(records({"rev-parse", "--is-shallow-repository"}).front()) == "true";
  return is_shallow ? "; this clone is shallow, so fetch more of its history, as 'git fetch --unshallow' does" : "";
}

std::string Repository::merge_base(const std::string& one, const std::string& other) const {
  const os::ProcessResult result = run({"merge-base", "--", one, other});
  if (result.succeeded()) return std::string(trim(result.output));
  for (const std::string& revision : {one, other}) tree_of(revision);
  throw ArgumentError(fmt::format("'{}' and '{}' have no commit in common{}", one, other, shallow_hint()));
}

std::string Repository::tree_of(const std::string& revision) const {
  if (const std::size_t dots = revision.find("..."); dots != std::string::npos) {
    const auto or_head = [](const std::string& name) { return name.empty() ? "HEAD" : name; };
    return merge_base(or_head(revision.substr(0, dots)), or_head(revision.substr(dots + 3)));
  }
  const os::ProcessResult result = run({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{tree}"});
  if (result.succeeded()) return std::string(trim(result.output));
  throw ArgumentError(fmt::format("'{}' is neither a folder nor a git revision{}", revision, shallow_hint()));
}

std::string Repository::blob(const std::string& object, const std::string& path, const Limits& limits) const {
  const std::scoped_lock lock(mutex_);
  // The process is given back only when it is ready for the next question.
  std::unique_ptr<os::Child> git = std::move(blobs_);
  if (!git) git = std::make_unique<os::Child>(command({"cat-file", "--batch"}));
  git->write(object + '\n');
  const std::vector<std::string> header = split(git->read_line().value_or(""), ' ');  // OBJECT TYPE SIZE
  std::optional<std::string> bytes;
  if (header.size() == 3) {
    const std::uint64_t size = std::stoull(header[2]);
    if (size > limits.file_size) throw limit_error("the file is too large", limits, &Limits::file_size, {path});
    bytes = git->read(size + 1);
  }
  if (!bytes) {
    throw IoError(fmt::format("cannot read: git does not have the file's content. {}", trim(git->finish().error_tail)),
                  {path});
  }
  bytes->pop_back();
  blobs_ = std::move(git);
  return std::move(*bytes);
}

std::string Repository::filtered_blob(const std::string& object, const std::string& path, const Limits& limits) const {
  os::Command git = command({"cat-file", "--filters", "--path=" + name_of_path(path), object});
  git.output_limit = limits.file_size;
  os::ProcessResult result = os::run_process(git);
  if (result.ending == os::ProcessResult::Ending::too_much_output) {
    throw limit_error("the file is too large", limits, &Limits::file_size, {path});
  }
  if (!result.succeeded())
    throw IoError(fmt::format("cannot read: its git filter {}", result.describe_ending()), {path});
  return std::move(result.output);
}

std::string Repository::name_of_path(const std::string& path) const {
  return relative_name(top_, path);
}

std::vector<std::string> Repository::ask(std::unique_ptr<os::Child>& child, const std::vector<std::string>& arguments,
                                         const std::string& path, std::size_t count) const {
  const std::scoped_lock lock(mutex_);
  if (!child) child = std::make_unique<os::Child>(command(arguments));
  child->write("./" + name_of_path(path) + '\0');
  std::vector<std::string> fields;
  while (fields.size() < count) {
    std::optional<std::string> field = child->read_until('\0');
    if (!field) {
      child.reset();
      return {};
    }
    fields.push_back(std::move(*field));
  }
  return fields;
}

// Few repositories have filters, and the others can then be read where git is not installed.
bool Repository::may_have_filter(const std::string& folder) const {
  const auto names_filter = [](const std::string& file) {
    return os::stamp_of(file).kind == os::FileStamp::Kind::regular &&
           os::read_file(file).find("filter") != std::string::npos;
  };
  return filtered_folders_.find_or_make(folder, [&] {
    return names_filter(folder + "/.gitattributes") ||
           (folder.size() > top_.size() ? may_have_filter(folder_of(folder))
                                        : names_filter(top_ + "/.git/info/attributes"));
  });
}

std::string Repository::filter_of(const std::string& path) const {
  if (!may_have_filter(folder_of(path))) return "";
  const std::vector<std::string> fields = ask(attributes_, {"check-attr", "--stdin", "-z", "filter"}, path, 3);
  if (fields.empty()) throw IoError("git cannot tell whether the file is stored encrypted", {path});
  return fields[2] == "unspecified" || fields[2] == "unset" ? "" : fields[2];
}

bool Repository::ignores(const std::string& path) const {
  if (!os::find_program("git")) return false;
  // The fields are the file of the matching pattern, its line, the pattern and the path.
  const std::vector<std::string> fields =
      ask(ignored_, {"check-ignore", "--stdin", "-z", "--verbose", "--non-matching"}, path, 4);
  return !fields.empty() && !fields[2].empty() && !fields[2].starts_with('!');
}

}  // namespace hierax::fleet
