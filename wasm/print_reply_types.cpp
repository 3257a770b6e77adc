// Run by the build, to give TypeScript the types of the core's replies.
#include "core/workspace/replies.h"

#include <cstdio>

int main() { return std::fputs(tdlens::reply::typeScriptDeclarations().c_str(), stdout) < 0; }
