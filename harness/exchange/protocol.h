// How the harness talks to a process that answers many queries.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/implementation.h"
#include "support/os/process.h"

namespace hierax::harness {

// The Puppet driver and our resolver's worker speak one protocol, a JSON object per line. The server first prints its
// versions. It then reads a Request and prints an answer (answer_to_json) until its input ends. The driver adds
// what it saw Puppet do: "decrypted", "sensitive", "overflowed" (its stack), "logged" (the warnings) and, if the
// request has "watch", "looked_at" (the paths and globs). With "spent" it asks to be replaced by a new process.

/// A question as a server sees it: complete, and with the real root in it.
struct Request {
  std::string root;
  Form form = Form::lookup;
  std::vector<std::string> arguments;
  Variables environment;
  std::string function;
  Value function_arguments;
  std::map<std::string, std::string> edits;
  bool holds_ciphertext = false;

  static Request from(const Question& question);
  static Request from_json(const Value& json);
  Hash to_json() const;
};

/// The client's end. The server starts when it is first needed, and again after a crash or a time-out.
class Server {
 public:
  /// `name` is for messages.
  Server(std::string name, os::Command command, std::chrono::seconds timeout);
  ~Server();

  /// What the server printed first. Throws IoError if it does not start.
  const Hash& versions();
  /// The response, which has the outcome "crash" or "timeout" if the server gave none.
  Value exchange(const Value& request);

 private:
  std::string name_;
  os::Command command_;
  std::chrono::seconds timeout_;
  std::unique_ptr<os::Child> child_;
  Hash versions_;
};

}  // namespace hierax::harness
