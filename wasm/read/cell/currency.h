// The currencies, and how cells and headings write them. Each is known by its code: "USD".
#pragma once

#include "read/cell/text.h"

namespace hyperinvest {

// Of "£", "kr" or "CAD", as they stand beside a figure. Empty for anything else.
Text currencyOfSign(Text sign);

// Takes the sign off either end of "$5" or "5 €", and gives it.
Text takeCurrencySign(Text& price);

// One that many currencies write, as "$" or "kr".
bool isSharedSign(Text sign);

// Whether a sign may stand for that currency: "$" for USD, CAD or a code that is in no list.
bool signFits(Text sign, Text currency);

// Pence and cents.
bool isSignOfHundredths(Text sign);

// Of a heading in small letters. A sign counts as a word: "tin", "us$", "t" for "tin (us$/t)".
// So does "canadian dollar".
std::vector<Text> wordsAndSignsIn(Text heading);

// Of one of those: "cad", "euro", "£"; but not "kr". Empty for anything else.
Text currencyOfWord(Text word);

}  // namespace hyperinvest
