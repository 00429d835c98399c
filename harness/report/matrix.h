// Oracles and implementations side by side, each held to the reference's answers.
#pragma once

#include <string>
#include <vector>

#include "replay/result.h"
#include "scenario/suite.h"

namespace hierax::harness {

struct MatrixColumn {
  std::string name;
  /// Such as "Puppet 7.23.0".
  std::string version;
  /// In each, `puppet` is the reference's answer and `given` this column's.
  std::vector<Result> results;
};

struct Matrix {
  std::string reference_version;
  std::vector<MatrixColumn> columns;
};

/// Compares the goldens of the suite's oracle with the reference's. Where they differ the verdict is Verdict::known.
MatrixColumn oracle_column(const Suite& suite, const Selection& selection);

/// Whether some column lacks an answer, as for a stale golden or a crash.
bool has_gaps(const Matrix& matrix);

/// A table by area and then, with `details`, each answer that differs.
std::string matrix_text(const Matrix& matrix, bool details);
std::string matrix_json(const Matrix& matrix);
/// One page that loads nothing and runs no script.
std::string matrix_html(const Matrix& matrix);

}  // namespace hierax::harness
