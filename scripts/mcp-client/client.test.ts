// The SDK checks every reply against the protocol's schema. HIERAX names the program to test.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { describe, it, type TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import { Client, fromJsonSchema, type JsonSchemaType, type VersionNegotiationMode } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const hierax = process.env.HIERAX ?? "hierax";
const site = fileURLToPath(new URL("../../../examples/site", import.meta.url));
const facts = "nodes/web01.example.com.yaml";

async function lookup(client: Client, fields: Record<string, unknown>) {
  const { content, isError } = await client.callTool({ name: "lookup", arguments: { facts, ...fields } });
  assert.equal(content.length, 1);
  assert(content[0].type === "text");
  return { text: content[0].text, isError };
}

const negotiations: [VersionNegotiationMode, string][] = [
  ["legacy", "2025-11-25"],
  ["auto", "2026-07-28"],
];

for (const [mode, revision] of negotiations) {
  describe(`revision ${revision}`, () => {
    async function connect(context: TestContext, env: Record<string, string> = {}) {
      const client = new Client({ name: "hierax-test", version: "1" }, { versionNegotiation: { mode } });
      context.after(() => client.close());
      await client.connect(
        new StdioClientTransport({ command: hierax, args: ["mcp"], cwd: site, env, stderr: "ignore" }),
      );
      return client;
    }

    it("is agreed on, and lists its tools with usable schemas", async (context) => {
      const client = await connect(context);
      assert.equal(client.getNegotiatedProtocolVersion(), revision);
      assert.equal(client.getServerVersion()?.name, "hierax");
      const { tools } = await client.listTools();
      assert.deepEqual(
        tools.map((tool) => tool.name),
        ["lookup", "check", "diff", "uses"],
      );
      const { validate } = fromJsonSchema(tools[0].inputSchema as JsonSchemaType)["~standard"];
      assert.equal((await validate({ keys: ["users"], merge: "deep", scope: ["a=1"] })).issues, undefined);
      assert.notEqual((await validate({ keys: ["users"], merge: "deeper" })).issues, undefined);
    });

    it("returns what the command prints", async (context) => {
      const words = ["lookup", "--facts", facts, "--merge", "deep", "--render-as", "json", "users"];
      assert.deepEqual(await lookup(await connect(context), { keys: ["users"], merge: "deep", render_as: "json" }), {
        text: execFileSync(hierax, words, { cwd: site, encoding: "utf8" }),
        isError: false,
      });
    });

    it("gives a check's findings as structured content", async (context) => {
      const printed = spawnSync(hierax, ["check", "--nodes", "nodes", "--format", "json"], { cwd: site });
      const client = await connect(context);
      const { structuredContent } = await client.callTool({ name: "check", arguments: { nodes: "nodes" } });
      assert.deepEqual(structuredContent, JSON.parse(printed.stdout.toString()));
    });

    it("goes on after a miss, an error and an unknown tool", async (context) => {
      const client = await connect(context);
      assert.deepEqual(await lookup(client, { keys: ["absent"] }), {
        text: "exit code: 1 (No value found for the key)",
        isError: true,
      });
      const failure = await lookup(client, { keys: ["app::port"], type: "String" });
      assert(failure.isError);
      assert.match(failure.text, /\nexit code: 2 \(.+\)$/);
      await assert.rejects(client.callTool({ name: "dump" }), { code: -32602 });
      assert.equal((await lookup(client, { keys: ["app::port"] })).text, "--- 443\n");
    });

    it("keeps to its root and its backends", async (context) => {
      const confined = await connect(context, { HIERAX_MCP_ROOT: site });
      assert.equal((await lookup(confined, { keys: ["app::port"] })).text, "--- 443\n");
      const outside = await lookup(confined, { keys: ["app::port"], facts: "../inputs/staging.yaml" });
      assert.match(outside.text, /facts must be inside/);
      const jsonOnly = await connect(context, { HIERAX_MCP_BACKENDS: "json_data" });
      assert.match((await lookup(jsonOnly, { keys: ["app::port"] })).text, /'yaml_data' is not allowed/);
    });

    it("does not start with an unusable root", async (context) => {
      await assert.rejects(connect(context, { HIERAX_MCP_ROOT: "absent" }), /closed/i);
    });
  });
}
