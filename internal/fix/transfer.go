package fix

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/passes/model"
)

// A timeout on the whole call would cut off a large body that is moving well.
// Taking a small body for a large one costs only a weaker fix, so doubt counts
// for large.

var transferName = regexp.MustCompile(`(?i)(up|down)load`)

// streams reports whether a call may move a body that is too large for a fixed time.
func (e *Editor) streams(c *model.Call) bool {
	for _, at := range c.Sent.Chain() {
		n := e.pass.Node(at)
		if n == nil {
			continue
		}
		if call, ok := n.(*ast.CallExpr); ok && slices.ContainsFunc(call.Args, e.isLongReader) || transferName.MatchString(at.Func.Decl()) {
			return true
		}
		if slices.ContainsFunc(e.pass.File(n.Pos()).Decls, func(decl ast.Decl) bool { return within(n, decl) && e.streamsIn(decl) }) {
			return true
		}
	}
	return false
}

// isForTransfers reports whether the name that a new client is given speaks of
// uploads or downloads.
func (e *Editor) isForTransfers(built ast.Node) bool {
	for n := range e.Outwards(built) {
		var name ast.Expr
		switch n := n.(type) {
		case *ast.AssignStmt:
			name = n.Lhs[0]
		case *ast.ValueSpec:
			name = n.Names[0]
		case *ast.KeyValueExpr:
			name = n.Key
		case *ast.FuncDecl:
			name = n.Name
		}
		if name != nil && transferName.MatchString(types.ExprString(name)) {
			return true
		}
	}
	return false
}

// streamsIn reports whether code copies a response's body somewhere, hands it on, or sends a file or a stream.
func (e *Editor) streamsIn(root ast.Node) bool {
	isBody := func(n ast.Expr) bool {
		sel, ok := n.(*ast.SelectorExpr)
		return ok && sel.Sel.Name == "Body" && is(e.Info.TypeOf(sel.X), "net/http.Response")
	}
	usesBody := has(root, isBody)
	return has(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ReturnStmt:
			return slices.ContainsFunc(n.Results, isBody)
		case *ast.KeyValueExpr:
			return isBody(n.Value)
		case *ast.CallExpr:
			if e.calls(n, "io", "Copy CopyN CopyBuffer") {
				return usesBody && !strings.HasSuffix(types.ExprString(n.Args[0]), ".Discard") && !is(e.Info.TypeOf(n.Args[0]), "bytes.Buffer", "strings.Builder")
			}
			pkg, _ := e.callee(n)
			return e.calls(n, resty+" resty.dev/v3", "SetOutput* SetDoNotParseResponse SetFile* SetMultipartField*") ||
				e.calls(n, "mime/multipart", "CreateFormFile") ||
				usesBody && e.calls(n, "os", "Create CreateTemp OpenFile WriteFile") ||
				e.takesBody(n) && slices.ContainsFunc(n.Args, e.isLongReader) ||
				slices.ContainsFunc(n.Args, func(arg ast.Expr) bool {
					return isBody(arg) && (pkg == "bufio" || pkg == "archive/tar" || pkg == "compress/gzip")
				})
		}
		return false
	})
}

// takesBody reports whether a call gives a request its body.
func (e *Editor) takesBody(call *ast.CallExpr) bool {
	return e.calls(call, "net/http github.com/hashicorp/go-retryablehttp", "NewRequest* Post") || e.calls(call, resty+" resty.dev/v3", "SetBody")
}

// isLongReader reports whether x is a reader that is not known to be in memory.
func (e *Editor) isLongReader(x ast.Expr) bool {
	if t := e.Info.TypeOf(x); t == nil || !hasMember(t, "Read") || e.isShort(x) {
		return false
	}
	v := e.variable(x)
	decl, _ := e.Decl(x).(*ast.FuncDecl)
	if v == nil || decl == nil || !is(v.Type(), "io.Reader", "io.ReadCloser", "io.ReadSeeker") {
		return true
	}
	// The parameter of a helper is judged where the helper is called.
	if isLocal := v.Kind() == types.LocalVar || v.Kind() == types.ParamVar && !decl.Name.IsExported(); !isLocal {
		return true
	}
	// var body io.Reader; if in != nil { body = bytes.NewReader(data) }
	return has(decl, func(id *ast.Ident) bool {
		if e.Info.ObjectOf(id) != v {
			return false
		}
		var values []ast.Expr
		switch parent := e.Parent(id).(type) {
		case *ast.AssignStmt:
			values = parent.Rhs
		case *ast.ValueSpec:
			values = parent.Values
		case *ast.RangeStmt:
			return true
		}
		return slices.ContainsFunc(values, func(value ast.Expr) bool { return !e.isShort(value) })
	})
}

// isShort reports whether a reader is in memory, or empty.
func (e *Editor) isShort(reader ast.Expr) bool {
	if e.calls(reader, "io", "NopCloser") {
		reader = reader.(*ast.CallExpr).Args[0]
	}
	return e.Info.Types[reader].IsNil() || e.inMemory(reader) || is(e.Info.TypeOf(reader), "net/http.noBody")
}
