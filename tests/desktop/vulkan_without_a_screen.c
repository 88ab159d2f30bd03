// Stands in for Vulkan's loader, and answers as the card does that has no way to the screen.
#include <dlfcn.h>
#include <string.h>

typedef void *(*Lookup)(void *instance, const char *name);

static int supports_no_surface(void *card, unsigned queue, void *surface, unsigned *supports) {
    *supports = 0;
    return 0;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    if (strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") == 0) return supports_no_surface;
    Lookup real = (Lookup)dlsym(dlopen(REAL_LOADER, RTLD_NOW), "vkGetInstanceProcAddr");
    return real(instance, name);
}
