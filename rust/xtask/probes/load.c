// Opens the library named first, and looks up the symbol named second, as Godot would.

#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

int main(int count, char **arguments) {
    if (count != 3) return 2;
#ifdef _WIN32
    HMODULE library = LoadLibraryA(arguments[1]);
    if (library && GetProcAddress(library, arguments[2])) puts("loaded");
    else printf("Windows error %lu\n", GetLastError());
#else
    void *library = dlopen(arguments[1], RTLD_NOW);
    puts(library && dlsym(library, arguments[2]) ? "loaded" : dlerror());
#endif
    return 0;
}
