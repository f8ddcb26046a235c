package lsp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/internal/testtree"
)

// checkout retries a call that is two packages away.
const checkout = testtree.Module + `-- wire/wire.go --
package wire

import "net/http"

var client = &http.Client{Timeout: 5e9}

func Send(url string) error {
	req, _ := http.NewRequest("POST", url+"/charges", nil)
	_, err := client.Do(req)
	return err
}
-- pay/pay.go --
package pay

import "example.com/shop/wire"

func Charge(url string) error { return wire.Send(url) }
-- app.go --
package app

import (
	"time"

	"example.com/shop/pay"
)

func Checkout(url string) (err error) {
	for range 3 {
		if err = pay.Charge(url); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
`

func TestChangeReachesOpenImporters(t *testing.T) {
	e := newEditor(t, checkout)
	app, wire := e.open("app.go"), e.open("wire/wire.go")
	// farLine returns the line, from 1, of the evidence in package wire.
	farLine := func(d protocol.Diagnostic) uint32 {
		for _, step := range d.RelatedInformation {
			if step.Location.URI == wire {
				return step.Location.Range.Start.Line + 1
			}
		}
		return 0
	}
	assert.EqualValues(t, 7, farLine(e.expect(app, "11:unsaferetry")[0]))

	e.replace(wire, `"POST"`, `"PUT"`)
	e.expect(app)
	e.replace(wire, "func Send", "\nfunc Send")
	e.replace(wire, `"PUT"`, `"POST"`)
	assert.EqualValues(t, 8, farLine(e.expect(app, "11:unsaferetry")[0]))
}

func (e *editor) hover(file uri.URI, text string) string {
	e.t.Helper()
	var params protocol.HoverParams
	params.TextDocument.URI, params.Position = file, e.find(file, text).Start
	hover, err := e.server.Hover(e.t.Context(), &params)
	require.NoError(e.t, err)
	if hover == nil {
		return ""
	}
	return hover.Contents.(*protocol.MarkupContent).Value
}

func TestHoverShowsTheMap(t *testing.T) {
	e := newEditor(t, checkout)
	app := e.open("app.go")
	e.expect(app, "11:unsaferetry")
	call := e.hover(app, "Charge(url)")
	for _, part := range []string{"POST /charges", "To repeat: unsafe", "Deadline: 5s", "Attempts at worst: 3", "docs/rules/unsaferetry.md"} {
		assert.Contains(t, call, part)
	}
	assert.Contains(t, e.hover(app, "range 3"), "Attempts: 3")
	assert.Empty(t, e.hover(app, "return nil"))
}

func TestQuickFixCuresItsFinding(t *testing.T) {
	e := newEditor(t, shop)
	file := e.openText("a.go", "package a\r\n\r\nimport \"net/http\"\r\n\r\nvar Name, Client = \"é支💳\", &http.Client{}\r\n")
	e.expect(file, "5:bareclient")
	assert.Empty(t, e.actions(file, "Client", protocol.CodeActionKindSourceFixAll), "a timeout's value is a choice")

	e.apply(e.actions(file, "Client", protocol.CodeActionKindQuickFix)[0].Edit)
	e.expect(file)
	text := string(e.docs[file].text)
	assert.Contains(t, text, `"é支💳", &http.Client{Timeout: `)
	assert.Equal(t, strings.Count(text, "\n"), strings.Count(text, "\r\n"))
	// Code that did not compile would be quiet too.
	e.replace(file, "var Name", "var Other = &http.Client{}\r\nvar Name")
	assert.Len(t, e.actions(file, "var Other"), 2)
}

func TestIgnoreWaitsForItsReason(t *testing.T) {
	e := newEditor(t, shop)
	file := e.open("a.go")
	e.expect(file, "6:notimeout")
	actions := e.actions(file, "http.Get")
	e.apply(actions[len(actions)-1].Edit)
	e.expect(file, "6:directive", "7:notimeout")
	e.replace(file, "notimeout ", "notimeout a local server")
	e.expect(file)
}
