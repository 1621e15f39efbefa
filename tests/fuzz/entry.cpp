#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "tests/fuzz/readers.hpp"

/// libFuzzer's way in: `fuzz_readers --reader=NAME CORPUS`. It leaves alone flags with two dashes.
namespace {
const fuzz::Reader* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const fuzz::Reader& reader : fuzz::readers) {
    if (*argc > 2 && (*argv)[1] == "--reader=" + std::string(reader.name)) chosen = &reader;
  }
  if (chosen == nullptr) {
    std::cerr << "expected --reader=NAME, of scenario, behaviour, map, trace or snapshot, then a "
                 "folder\n";
    std::exit(2);
  }
  int number = 0;
  for (const std::string& sample : fuzz::samples_for(chosen->name))
    std::ofstream{(*argv)[2] + ("/sample" + std::to_string(++number)), std::ios::binary} << sample;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen->read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
