#define BOOST_TEST_MODULE wxgomoku
#include <boost/test/included/unit_test.hpp>
