// Package packaging holds the scripts that install and package Edgewise, and
// their tests.
package packaging
