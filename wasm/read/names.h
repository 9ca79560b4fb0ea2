// The names by which an option or a plan can ask for a product.
//
// A product's name depends on its neighbours: "Price" in gold.csv is called "gold" only while no
// other column there is bought. Links and saved work hold ticks by name, so a product answers to
// every name that it may have had, and the claims settle a name that fits several. Stored links
// rest on their order: tests/api/stored-names.json holds it.
#pragma once

#include <cstdint>
#include <map>

#include "read/cell/text.h"

namespace hyperinvest {

class ProductNames {
 public:
  // From the weakest claim to a name to the strongest. The last two need the same letter case.
  enum class Claim : uint8_t {
    kFile,            // "gold", for the main column of gold.csv.
    kNumbered,        // "Close (2)", "gold Close".
    kHeading,         // Any heading or ticker of a column that is left out.
    kHeadingOfUsual,  // The same, of one that is not: "ACME" is its close, not its open.
    kOwnName,         // "Price", where it gave way to the file's name beside "CPI".
    kName,            // The name that it has now.
    kExactFile,       // "gold", for the dollar price in gold.csv, before another file's "Gold".
    kExactName
  };

  void add(size_t product, Text name, Claim claim) {
    if (!name.empty()) entries_[folded(name)].push_back({product, claim, cleaned(name)});
  }

  // All that have the strongest claim.
  std::vector<size_t> find(Text name) const {
    std::map<Claim, std::vector<size_t>> found;
    const auto entries = entries_.find(folded(name));
    if (entries == entries_.end()) return {};
    for (const auto& [product, claim, spelling] : entries->second) {
      if (claim <= Claim::kName || spelling == cleaned(name)) found[claim].push_back(product);
    }
    return found.empty() ? std::vector<size_t>() : found.rbegin()->second;
  }

 private:
  struct Entry {
    size_t product;
    Claim claim;
    std::string spelling;
  };

  std::map<std::string, std::vector<Entry>> entries_;
};

}  // namespace hyperinvest
