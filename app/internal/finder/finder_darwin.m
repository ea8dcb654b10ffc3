//go:build cgo

#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static void openURLs(id delegate, SEL selector, id application, NSArray *urls) {
	int count = 0;
	char **paths = calloc([urls count], sizeof *paths);
	for (NSURL *url in urls) {
		if ([url isFileURL]) paths[count++] = (char *)[[url path] fileSystemRepresentation];
	}
	finderOpened(paths, count);
	free(paths);
}

// GLFW owns the application's delegate, so its class gains the method that it lacks.
void listenToFinder(void) {
	NSAutoreleasePool *pool = [NSAutoreleasePool new];
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), (IMP)openURLs, "v@:@@");

	// Otherwise the files on the command line would come a second time.
	[[NSUserDefaults standardUserDefaults] registerDefaults:[NSDictionary dictionaryWithObject:@"NO" forKey:@"NSTreatUnknownArgumentsAsOpen"]];
	[pool drain];
}
