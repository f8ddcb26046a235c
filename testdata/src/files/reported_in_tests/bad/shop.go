// Package shop asks for its tests to be checked.
package shop
