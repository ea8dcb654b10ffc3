// Package windowtest drives the real program on a virtual X display, as a user
// would. Its tests need the build tag "window", which make test gives.
package windowtest
