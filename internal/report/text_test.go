package report

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/internal/driver"
)

func TestProblemsTellEachCauseOnce(t *testing.T) {
	dir := t.TempDir()
	problem := func(file, message string) driver.Problem {
		return driver.Problem{File: filepath.Join(dir, file), Line: 3, Column: 2, Message: message}
	}
	outcome := &driver.Report{Problems: []driver.Problem{
		problem("a.go", "missing go.sum entry"), problem("b.go", "undefined: x"), problem("c.go", "missing go.sum entry"),
	}}
	assert.Equal(t, []string{"a.go:3:2: missing go.sum entry", "b.go:3:2: undefined: x"}, Problems(dir, outcome))
}
