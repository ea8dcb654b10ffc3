// Package display tells whether a window can be opened.
package display
