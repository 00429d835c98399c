// The exceptions of the library.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hierax {

/// Where something was written. Any part may be unknown: an empty path, or a line or column of 0.
struct Position {
  std::string path;
  int line = 0;
  /// In characters, from 1.
  int column = 0;

  /// "path:line", "path", "line N" or "".
  std::string to_string() const;
  friend auto operator<=>(const Position&, const Position&) = default;
};

enum class ErrorKind { config, facts, backend, lookup, interpolation, merge, type, not_found, render, limit, io };

std::string_view to_string(ErrorKind kind);

/// What `--explain` does when a lookup fails. It follows the Ruby class that Puppet raises for the same fault.
enum class Explained : std::uint8_t {
  as_usual_for_kind,
  always,                ///< the report ends with the error (a LookupError with an issue code)
  outside_global_layer,  ///< so it does, unless the global layer raised it (any other LookupError)
  in_lower_layers,       ///< so it does only if the environment or a module raised it (any other Puppet::Error)
  never,                 ///< the explanation fails with the error (any other exception)
};

/// What the user can do about a problem. A program words it for its own flags, which the library does not know.
enum class Remedy : std::uint8_t {
  none,
  allow_path,       ///< let the site read the folder that is the subject
  skip_backend,     ///< do without the backend that is the subject
  remap,            ///< point a datadir of the server at the checkout
  name_config,      ///< say where the hiera.yaml is
  give_as_nodes,    ///< pass the file as a list of nodes
  give_as_facts,    ///< pass the file as one node's facts
  update_baseline,  ///< write the baseline again
  install_oracle,   ///< install the oracle, or name another Puppet
};

/// What code may want to know about an error, so that it never has to read the message.
struct ErrorDetails {
  Explained explained = Explained::as_usual_for_kind;
  /// The last line of Puppet's explanation, where our message is worded otherwise.
  std::string puppet_wording;
  /// The key, variable, backend or path that the error is about, if any.
  std::string subject;
  Remedy remedy = Remedy::none;
};

/// Whatever goes wrong because of a site's files, a node's facts or the machine. No message holds a secret.
/// The subclasses only let a handler choose by kind: they add no data, so a copy as Error loses nothing.
///
///     Error
///       ConfigError, FactsError, RenderError, LimitError, IoError
///       BackendError
///         BackendTimeoutError
///       LookupError
///         InterpolationError, MergeError, TypeError, KeyNotFoundError
class Error : public std::exception {
 public:
  Error(ErrorKind kind, std::string message, Position position = {}, ErrorDetails details = {});

  ErrorKind kind() const noexcept { return kind_; }
  /// The cause, without the position.
  const std::string& message() const noexcept { return message_; }
  const Position& position() const noexcept { return position_; }
  const std::string& path() const noexcept { return position_.path; }
  int line() const noexcept { return position_.line; }
  const ErrorDetails& details() const noexcept { return details_; }
  /// "path:line: message".
  const char* what() const noexcept override { return what_.c_str(); }

  /// For code that catches and rethrows: sets the position unless the error already names a file.
  void locate(const Position& position);
  /// For code that catches and rethrows: puts "context: " before the message.
  void add_context(std::string_view context);
  /// Throws a copy of the error, as the subclass of its kind.
  [[noreturn]] void raise() const;

 private:
  void compose();

  ErrorKind kind_;
  std::string message_;
  Position position_;
  ErrorDetails details_;
  std::string what_;
};

/// hiera.yaml or environment.conf is missing, malformed or not allowed where it is.
class ConfigError : public Error {
 public:
  explicit ConfigError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::config, std::move(message), std::move(position), std::move(details)) {}
};

/// A node's facts cannot be read or used.
class FactsError : public Error {
 public:
  explicit FactsError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::facts, std::move(message), std::move(position), std::move(details)) {}
};

/// A data source cannot be read, parsed or decrypted, or holds something that is not Hiera data.
class BackendError : public Error {
 public:
  explicit BackendError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::backend, std::move(message), std::move(position), std::move(details)) {}
};

/// A program that a backend runs did not finish in time.
class BackendTimeoutError : public BackendError {
 public:
  using BackendError::BackendError;
};

/// A key cannot be resolved. Thrown as such for a malformed key or bad `lookup_options`.
class LookupError : public Error {
 public:
  explicit LookupError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::lookup, std::move(message), std::move(position), std::move(details)) {}

 protected:
  using Error::Error;
};

/// A `%{...}` names an unknown function or an undefined variable, misplaces `alias`, or leads back to itself.
class InterpolationError : public LookupError {
 public:
  explicit InterpolationError(std::string message, Position position = {}, ErrorDetails details = {})
      : LookupError(ErrorKind::interpolation, std::move(message), std::move(position), std::move(details)) {}
};

/// Values cannot be merged, or the data names a strategy or option that does not exist.
class MergeError : public LookupError {
 public:
  explicit MergeError(std::string message, Position position = {}, ErrorDetails details = {})
      : LookupError(ErrorKind::merge, std::move(message), std::move(position), std::move(details)) {}
};

/// A value is not of the type asked for, or `convert_to` cannot convert it.
class TypeError : public LookupError {
 public:
  explicit TypeError(std::string message, Position position = {}, ErrorDetails details = {})
      : LookupError(ErrorKind::type, std::move(message), std::move(position), std::move(details)) {}
};

/// Only calls that must return a value throw this; `Resolver::find` returns a miss.
class KeyNotFoundError : public LookupError {
 public:
  explicit KeyNotFoundError(std::string message) : LookupError(ErrorKind::not_found, std::move(message)) {}
};

/// A value has no form in the output format, such as NaN in JSON.
class RenderError : public Error {
 public:
  explicit RenderError(std::string message) : Error(ErrorKind::render, std::move(message)) {}
};

/// Input went past one of the `Limits`. The message names the limit.
class LimitError : public Error {
 public:
  explicit LimitError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::limit, std::move(message), std::move(position), std::move(details)) {}
};

/// A file or program other than a config or data source cannot be read, written or run.
class IoError : public Error {
 public:
  explicit IoError(std::string message, Position position = {}, ErrorDetails details = {})
      : Error(ErrorKind::io, std::move(message), std::move(position), std::move(details)) {}
};

/// The caller's own mistake, such as an unknown merge strategy or a malformed type. It is not an Error, so code
/// that handles bad data does not hide it. The same mistake in a data file is an Error.
class ArgumentError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace hierax
