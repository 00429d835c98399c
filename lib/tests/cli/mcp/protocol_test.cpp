#include "cli/mcp/server.h"
#include "support.h"

namespace hierax::test {
namespace {

class McpProtocol : public testing::Test {
 protected:
  static std::string request(std::string_view method, std::string_view params = "{}") {
    return fmt::format("{{\"jsonrpc\": \"2.0\", \"id\": 7, \"method\": \"{}\", \"params\": {}}}", method, params);
  }

  /// The parameters of a stateless request, with `members` after its metadata.
  static std::string stateless(std::string_view members = "", std::string_view revision = "2026-07-28") {
    return fmt::format(
        "{{\"_meta\": {{\"io.modelcontextprotocol/clientCapabilities\": {{}}, "
        "\"io.modelcontextprotocol/protocolVersion\": \"{}\"}}{}}}",
        revision, members);
  }

  /// A part of the reply, as JSON.
  std::string ask(std::string_view line, std::string_view path) {
    return formats::to_json(json_at(json_value(server.reply_to(line).value()), path));
  }

  std::string initialize(std::string_view revision, std::string_view path = "result.protocolVersion") {
    return ask(request("initialize", fmt::format("{{\"capabilities\": {{}}, \"protocolVersion\": \"{}\"}}", revision)),
               path);
  }

  cli::McpServer server{{}};
};

TEST_F(McpProtocol, InitializeKeepsAKnownRevisionAndOtherwiseOffersTheNewest) {
  for (const char* revision : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"}) {
    EXPECT_EQ(initialize(revision), fmt::format("\"{}\"", revision));
  }
  EXPECT_EQ(initialize("1999-01-01"), R"("2025-11-25")");
  EXPECT_EQ(initialize("2025-11-25", "result.capabilities"), R"({"tools":{}})");
  EXPECT_EQ(initialize("2025-11-25", "result.serverInfo.name"), R"("hierax")");
  EXPECT_EQ(ask(request("tools/list"), "result.tools.0.name"), R"("lookup")");
  EXPECT_EQ(ask(request("ping"), "result"), "{}");
}

TEST_F(McpProtocol, AStatelessRequestNeedsNoHandshake) {
  EXPECT_THAT(ask(request("server/discover", stateless()), "result.supportedVersions"),
              StartsWith(R"(["2026-07-28","2025-11-25",)"));
  for (const char* method : {"server/discover", "tools/list"}) {
    EXPECT_THAT(ask(request(method, stateless()), "result"),
                AllOf(HasSubstr(R"("resultType":"complete")"), HasSubstr(R"("ttlMs":)"), HasSubstr(R"("cacheScope":)"),
                      HasSubstr(R"("_meta":{"io.modelcontextprotocol/serverInfo":{"name":"hierax")")));
  }
  EXPECT_THAT(ask(request("tools/call", stateless(R"(, "name": "lookup")")), "result"),
              AllOf(HasSubstr(R"("resultType":"complete")"), HasSubstr(R"("isError":true)"), Not(HasSubstr("ttlMs"))));
  EXPECT_THAT(
      ask(request("tools/list", stateless("", "2099-01-01")), "error"),
      AllOf(HasSubstr("-32022"), HasSubstr(R"("supported":["2026-07-28",)"), HasSubstr(R"("requested":"2099-01-01")")));
}

TEST_F(McpProtocol, AMalformedMessageGetsTheErrorOfItsKind) {
  for (const auto& [line, code] : std::map<std::string, std::string>{
           {"{", "-32700"},
           {"Content-Length: 2", "-32700"},
           {"\"\xFF\"", "-32700"},
           {std::string(100'000, '['), "-32700"},
           {"null", "-32600"},
           {"[]", "-32600"},
           {'[' + request("ping") + ']', "-32600"},
           {R"({"id": 7, "method": "ping"})", "-32600"},
           {R"({"jsonrpc": "2.0", "id": 7, "method": 1})", "-32600"},
           {R"({"jsonrpc": "2.0", "id": null, "method": "ping"})", "-32600"},
           {R"({"jsonrpc": "2.0", "id": 1e999, "method": "ping"})", "-32600"},
           {request("resources/list"), "-32601"},
           {request("ping", stateless()), "-32601"},
           {request("ping", "[]"), "-32602"},
           {request("initialize"), "-32602"},
           {request("server/discover"), "-32602"},
           {request("tools/list", R"({"cursor": "2"})"), "-32602"},
           {request("tools/list", R"({"_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28"}})"), "-32602"},
           {request("tools/call"), "-32602"},
           {request("tools/call", R"({"name": "dump"})"), "-32602"},
           {request("tools/call", R"({"name": "lookup", "arguments": []})"), "-32602"},
       }) {
    EXPECT_EQ(ask(line, "error.code"), code) << line.substr(0, 200);
  }
}

TEST_F(McpProtocol, AReplyCarriesTheIdIfItCanBeRead) {
  for (const char* id : {"0", "-1", "18446744073709551616", R"("é\n")"}) {
    EXPECT_EQ(ask(fmt::format("{{\"jsonrpc\": \"2.0\", \"method\": \"ping\", \"id\": {}}}", id), "id"), id);
    EXPECT_EQ(ask(fmt::format("{{\"id\": {}}}", id), "id"), id);
  }
  EXPECT_THAT(server.reply_to("{").value(), Not(HasSubstr(R"("id")")));
  initialize("2025-06-18");
  EXPECT_THAT(server.reply_to("{").value(), HasSubstr(R"("id":null)"));
}

TEST_F(McpProtocol, NotificationsResponsesAndBlankLinesGetNoReply) {
  for (const char* line : {R"({"jsonrpc": "2.0", "method": "notifications/initialized"})",
                           R"({"jsonrpc": "2.0", "method": "unknown", "params": 1})",
                           R"({"jsonrpc": "2.0", "id": 1, "result": {}})", "", " \r"}) {
    EXPECT_EQ(server.reply_to(line), std::nullopt) << line;
  }
}

TEST_F(McpProtocol, TheOneRevisionWithBatchesHasThem) {
  initialize("2025-03-26");
  const std::string notification = R"({"jsonrpc": "2.0", "method": "notifications/initialized"})";
  EXPECT_EQ(server.reply_to(fmt::format("[{},{}]", notification, request("ping"))),
            R"([{"jsonrpc":"2.0","id":7,"result":{}}])");
  EXPECT_EQ(server.reply_to(fmt::format("[{}]", notification)), std::nullopt);
  EXPECT_EQ(ask("[]", "error.code"), "-32600");
}

TEST_F(McpProtocol, TheProgramOutlivesBadLinesAndEndsWithItsInput) {
  const std::string ping = request("ping");
  const std::string longest = ping + std::string(cli::McpServer::longest_message - ping.size(), ' ');
  const os::ProcessResult result = os::run_process(
      {.arguments = {binary_path("hierax"), "mcp"},
       .input = fmt::format("{}{}\r\n\n{{\n{}\n{} \n{}", byte_order_mark, ping, longest, longest, ping)});
  EXPECT_TRUE(result.succeeded());
  const std::string pong = R"({"jsonrpc":"2.0","id":7,"result":{}})";
  EXPECT_THAT(split(result.output, '\n'),
              testing::ElementsAre(pong, HasSubstr("-32700"), pong, HasSubstr("longer than 1048576 bytes"), pong, ""));
}

}  // namespace
}  // namespace hierax::test
