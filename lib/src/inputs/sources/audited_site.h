// A site whose data files are also checked by the stricter rules of typed inputs.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "hierax/resolver.h"
#include "inputs/sources/strict_data.h"
#include "support/file_system/file_system.h"

namespace hierax::inputs {

/// A second, strict reading of a level's file. Hiera's own reading still gives the values.
struct Audit {
  StrictData data;
  std::uint64_t decrypted_size = 0;
};

/// A site whose files are read once, and can be audited. Threads may share it.
class AuditedSite {
 public:
  explicit AuditedSite(SiteOptions options);

  const Site& site() const { return site_; }
  const FileSystem& files() const { return site_.options().files ? *site_.options().files : *disk_files(); }
  /// The source's file must be regular and within the budget. A format without a strict reading, such
  /// as HOCON, has no faults.
  const Audit& audit(const DataSource& source) const;

 private:
  SiteOptions observed(SiteOptions options);
  const Audit& remember(const std::string& path, Audit&& audit) const;

  mutable std::mutex mutex_;
  mutable std::map<std::string, Audit> audits_;
  Site site_;
};

}  // namespace hierax::inputs
