cmake_minimum_required(VERSION 3.18)
project(lilyflip LANGUAGES CXX)

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang|LLVM")
  message(FATAL_ERROR "The core needs GCC or Clang. On Windows, add Visual Studio's C++ Clang tools.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Python 3.11 COMPONENTS Interpreter Development.Module REQUIRED)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# clang-cl gives some of GCC's options other meanings, and ignores others, unless they have this prefix.
if(MSVC)
  set(gcc /clang:)
endif()

# The search is vectorised by hand where that pays. Its other loops are so short that the compiler's attempts slow it.
set_source_files_properties(native/core.cpp PROPERTIES COMPILE_OPTIONS ${gcc}-fno-tree-vectorize)

# The whole core is compiled once for each instruction set, as one unit, so that everything inlines.
function(add_kernel name)
  nanobind_add_module(_${name} NOMINSIZE NB_SUPPRESS_WARNINGS native/core.cpp native/bindings.cpp)
  target_compile_definitions(_${name} PRIVATE LILYFLIP_MODULE=_${name})
  target_compile_options(_${name} PRIVATE ${gcc}-Wall ${gcc}-Wextra ${gcc}-Wshadow ${ARGN})
  target_link_libraries(_${name} PRIVATE Threads::Threads)
  install(TARGETS _${name} LIBRARY DESTINATION lilyflip/kernel)
endfunction()

add_kernel(portable)
# The compiler is asked, because a Mac can build for a processor other than its own.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" is_x86_64)
if(is_x86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
  add_kernel(avx2 ${avx2})
  add_kernel(avx512 ${avx2} -mavx512f -mavx512vl -mavx512cd -mavx512bw -mavx512dq -mavx512vbmi2 -mavx512vpopcntdq)
endif()
