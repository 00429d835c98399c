// The built-in backends keep the contract, and each of its rules catches a backend that breaks it.

#include <gtest/gtest-spi.h>

#include <thread>

#include "hierax/backend_contract.h"
#include "tests/backends/eyaml_key.h"

namespace hierax::test {
namespace {

void write_contract_file(const std::string& folder, std::string_view bytes) {
  std::ofstream(folder + "/source") << bytes;
}

/// JSON is also YAML and HOCON.
BackendUnderTest reading_json(const std::string& name, const Backend& backend) {
  const auto write = [](const std::string& folder, const Hash& data) {
    write_contract_file(folder, render(data, RenderFormat::json));
    return Hash{{"path", "source"}};
  };
  return {name, backend, write, [](const std::string& folder) { write_contract_file(folder, "{\"text\": ["); }};
}

BackendUnderTest built_in(const std::string& name) {
  return reading_json(name, *Backends::built_in().find(name));
}

BackendUnderTest eyaml_under_test() {
  BackendUnderTest subject = built_in("eyaml_lookup_key");
  const EyamlKey key;
  subject.surroundings.environment_variables = {{"KEY", key.private_pem()}};
  subject.write_source = [key, write = subject.write_source](const std::string& folder, const Hash& data) {
    Hash encrypted;
    for (const auto& [name, value] : data)
      encrypted.set(name, value.is_string() ? key.encrypt(value.as_string()) : value);
    Hash entry = write(folder, encrypted);
    entry.set("options", Hash{{"pkcs7_private_key_env_var", "KEY"}});
    return entry;
  };
  return subject;
}

Value read_json(const Hash& options, Context& context) {
  return Backends::built_in().find("json_data")->data_hash(options, context);
}

std::optional<Value> dig_in_json(const Array& segments, const Hash& options, Context& context) {
  Value reached = read_json(options, context);
  for (const Value& segment : segments) {
    if (reached.is_hash() && reached.as_hash().contains(segment)) {
      reached = *reached.as_hash().find(segment);
    } else if (reached.is_array() && segment.is_integer() && segment.as_integer() < std::ssize(reached.as_array())) {
      reached = reached.as_array().at(static_cast<std::size_t>(segment.as_integer()));
    } else {
      return context.not_found();
    }
  }
  return context.interpolate(reached);
}

INSTANTIATE_TEST_SUITE_P(, BackendContract,
                         testing::Values(built_in("yaml_data"), built_in("json_data"), built_in("hocon_data"),
                                         eyaml_under_test(), reading_json("json_dig", {.data_dig = dig_in_json})),
                         testing::PrintToStringParamName());

using Trial = detail::ContractTrial;

bool breaks(Trial::Rule rule, const Backend& backend) {
  testing::TestPartResultArray failures;
  const testing::ScopedFakeTestPartResultReporter reporter(&failures);
  Trial::check(reading_json("faulty", backend), rule);
  return failures.size() > 0;
}

/// Digs correctly, and then lets `spoil` change the answer.
Backend spoiled(
    const std::function<std::optional<Value>(const Array& segments, const std::optional<Value>& answer)>& spoil) {
  return {.data_dig = [spoil](const Array& segments, const Hash& options, Context& context) {
    return segments.front() == "lookup_options" ? std::nullopt
                                                : spoil(segments, dig_in_json(segments, options, context));
  }};
}

TEST(ContractRules, CatchWrongAnswers) {
  EXPECT_TRUE(breaks(&Trial::serves_what_was_stored, spoiled([](const auto&, const auto& answer) {
    return answer == Value(false) ? std::nullopt : answer;
  })));
  EXPECT_TRUE(breaks(&Trial::misses_other_keys,
                     spoiled([](const auto&, const auto& answer) { return answer.value_or(Value()); })));
  EXPECT_TRUE(breaks(&Trial::follows_dotted_keys, spoiled([](const auto& segments, const auto& answer) {
    return segments.size() > 2 ? std::nullopt : answer;
  })));
  EXPECT_TRUE(breaks(&Trial::lists_its_keys, {.data_dig = dig_in_json, .raw_data = [](auto&&...) { return Hash(); }}));
}

TEST(ContractRules, CatchACacheOfTheBackendsOwn) {
  const auto remembering = [] {
    return spoiled([known = Hash()](const Array& segments, const std::optional<Value>& answer) mutable {
      if (answer && !known.contains(Value(segments))) known.set(segments, *answer);
      return answer ? std::optional(*known.find(Value(segments))) : answer;
    });
  };
  EXPECT_TRUE(breaks(&Trial::interpolates_for_each_node, remembering()));
  EXPECT_TRUE(breaks(&Trial::sees_a_changed_source, remembering()));
}

TEST(ContractRules, CatchASwallowedError) {
  const auto lenient = [](const Hash& options, Context& context) -> Value {
    try {
      return read_json(options, context);
    } catch (const BackendError&) {
      return Hash();
    }
  };
  EXPECT_TRUE(breaks(&Trial::reports_damage_and_recovers, {.data_hash = lenient}));
}

TEST(ContractRules, CatchABackendThatIsBoundToOneThread) {
  const Backend bound = spoiled([owner = std::this_thread::get_id()](const auto&, const auto& answer) {
    return std::this_thread::get_id() == owner ? answer : std::nullopt;
  });
  EXPECT_FALSE(breaks(&Trial::interpolates_for_each_node, bound));
  EXPECT_TRUE(breaks(&Trial::serves_threads_at_once, bound));
}

}  // namespace
}  // namespace hierax::test
