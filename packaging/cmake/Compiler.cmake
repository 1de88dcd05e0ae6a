set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Most compile time goes on the headers of wxWidgets and Boost, so a target is compiled as one file.
option(CMAKE_UNITY_BUILD "Compile each target's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in a batch; 0 for all of a target")
# A library need not wait for the layers below it.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

include(CheckPIESupported)
check_pie_supported()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor)
# GCC 12 warns wrongly inside std::string (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()
if(GOMOKU_WERROR)
  add_compile_options(-Werror)
endif()
if(GOMOKU_SANITIZE)
  add_compile_options(-fsanitize=${GOMOKU_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -O1)
  add_link_options(-fsanitize=${GOMOKU_SANITIZE})
endif()
if(GOMOKU_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_compile_options(-fstack-protector-strong)
  add_link_options(LINKER:-z,relro,-z,now,--as-needed)
endif()
if(WIN32)
  # A unity file of tests has more sections than a plain COFF object can hold.
  add_compile_options($<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CXX_COMPILER_ID:GNU>>:-Wa,-mbig-obj>)
endif()
add_compile_definitions(GOMOKU_VERSION="${PROJECT_VERSION}")
