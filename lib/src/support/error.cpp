#include "hierax/error.h"

#include "support/text.h"

namespace hierax {
namespace {

Explained usually_explained(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::lookup:
    case ErrorKind::interpolation:
    case ErrorKind::not_found: return Explained::outside_global_layer;
    case ErrorKind::config:
    case ErrorKind::backend:
    case ErrorKind::merge:
    case ErrorKind::type: return Explained::in_lower_layers;
    default: return Explained::never;
  }
}

}  // namespace

std::string Position::to_string() const {
  if (line == 0) return path;
  return path.empty() ? fmt::format("line {}", line) : fmt::format("{}:{}", path, line);
}

std::string_view to_string(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::config: return "config";
    case ErrorKind::facts: return "facts";
    case ErrorKind::backend: return "backend";
    case ErrorKind::lookup: return "lookup";
    case ErrorKind::interpolation: return "interpolation";
    case ErrorKind::merge: return "merge";
    case ErrorKind::type: return "type";
    case ErrorKind::not_found: return "not_found";
    case ErrorKind::render: return "render";
    case ErrorKind::limit: return "limit";
    case ErrorKind::io: return "io";
  }
  return "unknown";
}

Error::Error(ErrorKind kind, std::string message, Position position, ErrorDetails details)
    : kind_(kind), message_(std::move(message)), position_(std::move(position)), details_(std::move(details)) {
  if (details_.explained == Explained::as_usual_for_kind) details_.explained = usually_explained(kind);
  compose();
}

void Error::locate(const Position& position) {
  if (!position_.path.empty()) return;
  position_.path = position.path;
  if (position_.line == 0) {
    position_.line = position.line;
    position_.column = position.column;
  }
  compose();
}

void Error::add_context(std::string_view context) {
  message_ = fmt::format("{}: {}", context, message_);
  compose();
}

void Error::raise() const {
  switch (kind_) {
    case ErrorKind::config: throw ConfigError(message_, position_, details_);
    case ErrorKind::facts: throw FactsError(message_, position_, details_);
    case ErrorKind::backend: throw BackendError(message_, position_, details_);
    case ErrorKind::lookup: throw LookupError(message_, position_, details_);
    case ErrorKind::interpolation: throw InterpolationError(message_, position_, details_);
    case ErrorKind::merge: throw MergeError(message_, position_, details_);
    case ErrorKind::type: throw TypeError(message_, position_, details_);
    case ErrorKind::not_found: throw KeyNotFoundError(message_);
    case ErrorKind::render: throw RenderError(message_);
    case ErrorKind::limit: throw LimitError(message_, position_, details_);
    case ErrorKind::io: break;
  }
  throw IoError(message_, position_, details_);
}

void Error::compose() {
  const std::string place = position_.to_string();
  what_ = place.empty() ? message_ : fmt::format("{}: {}", place, message_);
}

}  // namespace hierax
