// Hands the calls of report.h to JavaScript. Everything crosses by value: there is nothing to free.
#include <emscripten/bind.h>

#include <type_traits>

#include "report.h"

using namespace emscripten;
using namespace hyperinvest::report;

// Vectors become arrays, not handles; numbers become a Float64Array with memory of its own.
template <typename T>
struct internal::BindingType<std::vector<T>> {
  using WireType = EM_VAL;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag) {
    if constexpr (std::is_same_v<T, double>) {
      return val(typed_memory_view(items.size(), items.data()))
          .call<val>("slice")
          .release_ownership();
    } else {
      return val::array(items).release_ownership();
    }
  }
  static std::vector<T> fromWireType(WireType array) {
    return vecFromJSArray<T>(val::take_ownership(array));
  }
};

// Encodes a string straight into the module's memory. Most have one byte for each character.
template <>
struct internal::BindingType<Source> {
  using WireType = EM_VAL;

  static Source fromWireType(WireType handle) {
    static const val encoder = val::global("TextEncoder").new_();
    const val text = val::take_ownership(handle);
    const auto length = text["length"].as<size_t>();
    for (size_t room = length;; room *= 3) {
      char* bytes = new char[room];
      std::unique_ptr<char[]> memory(bytes);
      const val view(typed_memory_view(room, reinterpret_cast<uint8_t*>(bytes)));
      const auto done = encoder.call<val>("encodeInto", text, view);
      if (done["read"].as<size_t>() < length) continue;
      return {{bytes, done["written"].as<size_t>()}, std::move(memory)};
    }
  }
};

#define FIELD(name) .field(#name, &Type::name)
#define RECORD(name, fields)          \
  {                                   \
    using Type = name;                \
    value_object<Type>(#name) fields; \
  }
#define LIST(name) register_type<std::vector<name>>(#name "[]");

EMSCRIPTEN_BINDINGS(hyperinvest) {
  register_type<Source>("string");
  register_type<Names>("string[]");
  register_type<Numbers>("Float64Array<ArrayBuffer>");
  register_optional<double>();
  register_optional<std::string>();
  register_optional<Names>();

  // clang-format off
  RECORD(Settings, FIELD(amount) FIELD(lockIn) FIELD(products) FIELD(decimal))
  RECORD(Message, FIELD(code) FIELD(message) FIELD(source) FIELD(line) FIELD(column) FIELD(length))
  RECORD(Scored, FIELD(total) FIELD(runs))
  RECORD(Solved, FIELD(errors) FIELD(notes) FIELD(allProducts) FIELD(products) FIELD(summary)
                 FIELD(puzzleFormat) FIELD(months) FIELD(firstMonth) FIELD(invested) FIELD(best))
  RECORD(Breach, FIELD(month) FIELD(message))
  RECORD(Checked, FIELD(solved) FIELD(violations) FIELD(plan) FIELD(shortfall))
  RECORD(Suspect, FIELD(id) FIELD(explanation) FIELD(scored))
  RECORD(Explained, FIELD(solved) FIELD(correct) FIELD(verdict) FIELD(matches))
  RECORD(Details, FIELD(prices) FIELD(units) FIELD(proceeds) FIELD(runningTotals) FIELD(lines)
                  FIELD(lockedMonths) FIELD(cells) FIELD(singleProduct) FIELD(singleReturn)
                  FIELD(unlockedReturn))
  RECORD(Lesson, FIELD(id) FIELD(explanation) FIELD(input) FIELD(right) FIELD(wrong))
  RECORD(Test, FIELD(name) FIELD(input) FIELD(output) FIELD(catches))
  LIST(Message) LIST(Breach) LIST(Suspect) LIST(Lesson) LIST(Test)
      // clang-format on

      function("solve", &solve);
  function("check", &check);
  function("explain", &explain);
  function("details", &details);
  function("lessons", &lessons);
  function("tests", &tests);
}
