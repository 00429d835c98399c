cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

set(HIERAX_REPOSITORY "" CACHE STRING "The git URL of hierax, such as file:///srv/git/hierax")
set(HIERAX_REVISION HEAD CACHE STRING "The commit or tag of hierax to build")

include(FetchContent)
FetchContent_Declare(hierax GIT_REPOSITORY ${HIERAX_REPOSITORY} GIT_TAG ${HIERAX_REVISION})
FetchContent_MakeAvailable(hierax)

add_executable(consumer ../main.cpp)
target_link_libraries(consumer PRIVATE hierax::hierax)
