// A plan needs one currency. Columns whose names differ only in their currency are twins. They are
// one thing if the pound bears that out: since 1949 it has been worth one to three dollars.
//
//     Date,USD,GBP,EURO            Date,USD,GBP,EURO              Date,Acme ($),Kiln (£)
//     2020-01-02,1520,1151,1358    2020-01-02,71.3,94.1,80.0      2020-01-02,174,137
//     gold, three times            three currencies, in rupees    the user has to choose
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

// Gives one part's products their currencies. If all that are not in dollars have a twin that is,
// it leaves out "GBP (AM)" and "USD (PM)" beside "USD (AM)".
void findCurrencies(Products& products, const Part& part);

// Of the usual products, the first that has a currency and the first that has another, if any does.
std::optional<std::pair<const Product*, const Product*>> twoCurrenciesIn(const Products& products);

}  // namespace hyperinvest
