#include "read/files.h"

#include <algorithm>

#include "read/cell/word.h"

namespace hyperinvest {
namespace {

Text withoutFolder(Text path) { return path.substr(path.find_last_of("/\\") + 1); }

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

}  // namespace hyperinvest
