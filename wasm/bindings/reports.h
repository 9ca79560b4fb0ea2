// The options, and the parts of a report, in the shapes of js/types.ts, where months count from 1.
#pragma once

#include <optional>

#include "answer.h"
#include "bindings/values.h"
#include "teach/generator.h"

namespace hyperinvest::js {

using Report = Named<struct ReportTag>;
using Runs = Named<struct RunsTag>;

struct Options {
  std::optional<double> amount;
  std::optional<double> lockIn;
  std::optional<Array<std::string>> products;
  std::optional<std::string> decimal;
  std::optional<std::string> from;
  std::optional<std::string> to;
};

hyperinvest::Options optionsOf(const Options& given);

// The table comes as UTF-8 bytes.
Answer ask(Text table, const Options& options);

val reportOf(const Answer& answer);
val failureOf(const Diagnostics& errors, const Answer& answer);
Runs scheduleOf(const Schedule& schedule, const Answer& answer);
val causeOf(const Misreading* misreading);
val exampleOf(const Example& example);

}  // namespace hyperinvest::js
