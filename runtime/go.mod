module github.com/resilvet/resilvet/runtime

// A fix adds this module to others, and must not raise their language version.
go 1.23
