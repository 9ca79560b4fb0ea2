// A plan needs one currency. Names tell which columns give the same thing: they are twins. The
// pound tells which way round they are quoted: since 1949 it has been worth one to three dollars.
//
//     Date,USD,GBP,EURO            Date,USD,GBP,EURO              Date,Acme (USD),Kiln (GBP)
//     2020-01-02,1520,1151,1358    2020-01-02,71.3,94.1,80.0      2020-01-02,174,137
//     gold, three times            three currencies, in rupees    the user has to choose
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

// Of one part's products, leaves out "GBP (AM)" and "USD (PM)" beside "USD (AM)". If those that
// remain are priced in different currencies, it leaves out all.
void leaveOutOtherCurrencies(Products& products, const Part& part);

// The name of one product for each currency that the products are priced in.
std::vector<std::string> firstInEachCurrency(std::span<const Product> products);

}  // namespace hyperinvest
