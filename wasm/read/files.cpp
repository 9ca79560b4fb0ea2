#include "read/files.h"

#include <algorithm>

#include "read/cell/word.h"

namespace hyperinvest {
namespace {

Text withoutFolder(Text path) { return path.substr(path.find_last_of("/\\") + 1); }

bool isBinary(Text text) {
  return text.starts_with("PK\3\4") || text.starts_with("%PDF-") || text.starts_with("{\\rtf") ||
         text.substr(0, 1024).find('\0') != Text::npos;
}

// A header may open with "<TICKER>", but no table also ends with a closing tag.
bool isMarkup(Text text) {
  constexpr size_t kEnough = 64;
  const std::string head = folded(text.substr(0, kEnough));
  const std::string tail = cleaned(text.substr(text.size() - std::min(text.size(), kEnough)));
  const bool closed = tail.ends_with('>') && tail.find("</") != Text::npos;
  return head.starts_with("<?xml") || head.starts_with("<!doctype") ||
         (head.starts_with('<') && closed);
}

}  // namespace

std::string File::name() const {
  const Text name = withoutFolder(path);
  const size_t dot = name.rfind('.');
  return nameIn(dot == 0 ? name : name.substr(0, dot));
}

std::string File::quoted() const {
  return path.empty() ? "The first table" : quote(withoutFolder(path));
}

std::vector<File> filesIn(Text text) {
  constexpr Text kOpen = "==> ";
  constexpr Text kClose = " <==";
  std::vector<File> files{{text.substr(0, 0), text}};
  for (size_t at = text.find(kOpen); at != Text::npos; at = text.find(kOpen, at + 1)) {
    if (at > 0 && !isLineBreak(text[at - 1])) continue;
    const size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    const Text line = trimmed(text.substr(at + kOpen.size(), end - at - kOpen.size()));
    if (!line.ends_with(kClose)) continue;
    files.back().text.remove_suffix(text.size() - at);
    const size_t next = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    files.push_back(
        {line.substr(0, line.size() - kClose.size()), text.substr(std::min(next, text.size()))});
  }
  if (files.size() > 1 && files[0].text.find_first_not_of(" \t\r\n") == Text::npos)
    files.erase(files.begin());
  return files;
}

bool checkText(Text text, Findings& findings) {
  const Text start = text.substr(0, 0);
  if (text.size() > kMaxTextBytes) {
    findings.error("too-large", start, "The text is larger than the limit of 32 MiB.");
    return false;
  }
  if (!isBinary(text) && !isMarkup(text)) return true;
  findings.error("binary", start,
                 "This is not plain text, but a workbook, a web page, a picture or the like. Paste "
                 "the prices as text, or save them as CSV in UTF-8.");
  return false;
}

std::vector<File> checkedFilesIn(Text text, Findings& findings) {
  auto files = text.size() > kMaxTextBytes ? std::vector<File>{{{}, text}} : filesIn(text);
  bool sound = files.size() <= kMaxProducts;
  if (!sound) {
    findings.error("too-many-products", files[kMaxProducts].path,
                   "There are more files than the limit of 1,000.");
  }
  for (const File& file : files) sound = checkText(file.text, findings) && sound;
  return sound ? files : std::vector<File>{};
}

}  // namespace hyperinvest
