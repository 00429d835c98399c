#include <sys/stat.h>

#include <filesystem>

#include "support.h"

namespace hierax::test {
namespace {

Bundle sample_bundle() {
  return compile_text(R"(
    file "a" { path = "/a" }
    service "b" { watch = { all = [file.a] } }
    output "files" {
      type        = object({ "for" = list(resource("file")), "odd \"$${key}\"\n" = optional(tuple([bool])) })
      value       = { "for" = [file.a] }
      description = "Described"
    }
    output "secret" {
      type      = string
      value     = "hunter2"
      sensitive = true
    }
  )")
      .result.bundle.value();
}

TEST(Bundle, HasTheDocumentedFields) {
  const Compiled compiled =
      compile_text("file \"a\" { path = \"/a\" }\n" + output_block("x", R"(resource("file"))", "file.a"));
  const std::string json = replace_all(replace_all(compiled.result.bundle.value().to_json(), "\n", ""), " ", "");
  EXPECT_EQ(
      json,
      R"json({"format":1,"outputs":{"x":{"type":"resource(\"file\")","value":{"$resource":"file.a"},"sensitive":false}},)json"
      R"("resources":[{"address":"file.a","kind":"file","name":"a","arguments":{"path":"/a"},"sensitive":false,"dependencies":[]}]})");
}

TEST(Bundle, IsWrittenForItsOwnerAloneAndReadsBack) {
  const Tree tree{{"host.bundle", "older, and readable by all"}};
  std::filesystem::create_hard_link(tree.path("host.bundle"), tree.path("still open"));
  sample_bundle().write(tree.path("host.bundle"));
  EXPECT_EQ(tree.read("still open"), "older, and readable by all") << "the file is replaced, never written over";
  struct stat status{};
  ASSERT_EQ(::stat(tree.path("host.bundle").c_str(), &status), 0);
  EXPECT_EQ(status.st_mode & 0777U, 0600U);

  const Bundle read = Bundle::read(tree.path("host.bundle"));
  EXPECT_EQ(read.to_json(), sample_bundle().to_json());
  EXPECT_EQ(read.outputs.at("secret").value.as_string(), "hunter2");
  EXPECT_TRUE(read.outputs.at("secret").sensitive);
  EXPECT_EQ(read.outputs.at("files").description, "Described");
  EXPECT_EQ(ResourceHandle::from(read.outputs.at("files").value.as_hash().find("for")->as_array().at(0))->kind(),
            "file");
}

TEST(Bundle, TheReaderRefusesWhatTheWriterCouldNotHaveWritten) {
  struct Edit {
    std::string from;
    std::string to;
    std::string message;
  };
  for (
      const Edit& edit : std::vector<Edit>{
          {R"("format": 1)", R"("format": 2)", "it has format 2"},
          {"\"for\": [\n          {\n            \"$resource\": \"file.a\"", R"("for": [{"$resource": "file.z")",
           "a handle names a resource that is not listed"},
          {"\"for\": [\n          {\n            \"$resource\": \"file.a\"", R"("for": [{"$resource": "service.b")",
           "found a resource(\"service\")"},
          {R"("for": [)", R"("for": ["file.a", )", "output.files.for[0] has the wrong type"},
          {"\"all\": [\n            {\n              \"$resource\": \"file.a\"", R"("all": [{"$resource": 1)",
           "a handle names"},
          {R"("dependencies": [])", R"("dependencies": ["service.b"])", "a dependency names"},
          {R"("name": "a")", R"("name": "z")", "does not end in"},
          {R"("resources": [)",
           R"("resources": [{"address": "file.a", "kind": "file", "name": "a", "arguments": {}, "sensitive": false, "dependencies": []},)",
           "listed twice"},
          {R"("type": "string")", R"("type": "number")", "output.secret has the wrong type"},
          {R"("type": "string")", R"("type": "string string")", "is malformed"},
          {R"("sensitive": true)", R"("sensitive": "true")", "'sensitive' cannot be a string"},
          {R"("outputs")", R"("results")", "'outputs' is missing"},
          {R"("hunter2")", "hunter2", "invalid JSON"},
          {R"("format": 1)", R"("format": 1, "format": 1)", "duplicate key"},
      }) {
    const std::string edited = replace_all(sample_bundle().to_json(), edit.from, edit.to);
    EXPECT_THAT([&] { Bundle::parse(edited, "host.bundle"); },
                testing::ThrowsMessage<IoError>(AllOf(testing::ContainsRegex("^host.bundle:[0-9]+: invalid bundle"),
                                                      HasSubstr(edit.message), Not(HasSubstr("hunter2")))))
        << edit.to;
  }
}

}  // namespace
}  // namespace hierax::test
