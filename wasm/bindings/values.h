// JavaScript values whose TypeScript type has a name, which is given where each is registered.
// They cross by value: there is nothing to free.
#pragma once

#include <emscripten/bind.h>

#include <string>
#include <string_view>
#include <vector>

namespace hyperinvest::js {

using emscripten::val;

// Embind types a std::string as all that it would accept for one, bytes included.
struct String : val {
  String(std::string_view text = "") : val(std::string(text)) {}
  String(const std::string& text) : val(text) {}
  explicit String(const val& value) : val(value) {}
};

template <typename Item>
struct Array : val {
  Array(const std::vector<Item>& items = {}) : val(val::array(items)) {}
  explicit Array(const val& value) : val(value) {}

  std::vector<Item> items() const { return emscripten::vecFromJSArray<Item>(*this); }
};

// A copy, since a view dies when the module's memory grows.
template <typename Number>
struct TypedArray : val {
  TypedArray(const std::vector<Number>& numbers = {})
      : val(val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice")) {
  }
  explicit TypedArray(const val& value) : val(value) {}
};

// Any other value. Each tag makes a type of its own.
template <typename Tag>
struct Named : val {
  Named(const val& value = val::undefined()) : val(value) {}
};

// The package's objects lack the fields that do not apply, which a value_object cannot do.
struct Field {
  template <typename Value>
  Field(const char* name, const Value& value) : name(name), value(value) {}
  Field(const char* name, std::string_view text) : name(name), value(std::string(text)) {}

  const char* name;
  val value;
};

inline val with(val object, std::initializer_list<Field> fields) {
  for (const Field& field : fields) object.set(field.name, field.value);
  return object;
}

inline val objectOf(std::initializer_list<Field> fields) { return with(val::object(), fields); }

val arrayOf(const auto& items, auto convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

}  // namespace hyperinvest::js
