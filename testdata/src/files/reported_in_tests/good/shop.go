// Package shop is silent: test files are not checked by default.
package shop
