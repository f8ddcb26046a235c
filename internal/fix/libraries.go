package fix

import "strings"

// clientSpellings says how the clients of libraries get a timeout: by a method that chains, or in a field.
var clientSpellings = []struct{ packages, constructors, method, field string }{
	{packages: "github.com/go-resty/resty/v2 resty.dev/v3", constructors: "New", method: "SetTimeout"},
	{packages: "github.com/hashicorp/go-retryablehttp", constructors: "NewClient", field: "HTTPClient.Timeout"},
	{packages: "github.com/hashicorp/go-cleanhttp", constructors: "DefaultClient DefaultPooledClient", field: "Timeout"},
}

// contextTwins lists the methods that have a twin, such as PingContext, which takes a context first.
var contextTwins = struct{ packages, methods string }{
	"database/sql github.com/jmoiron/sqlx",
	"Ping Exec Query QueryRow Queryx QueryRowx Get Select NamedExec MustExec",
}

// tight spells a product as gofmt does among several arguments.
func tight(product string) string { return strings.ReplaceAll(product, " * ", "*") }
