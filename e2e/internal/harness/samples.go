package harness

import (
	"cmp"
	"strings"
)

// Module returns a go.mod. An empty path means example.com/shop.
func Module(path string) string {
	return "module " + cmp.Or(path, "example.com/shop") + "\n\ngo 1.27\n"
}

// Package returns a file with a line for each declaration, from line 5.
func Package(name string, declarations ...string) string {
	return "package " + name + "\n\nimport \"net/http\"\n\n" + strings.Join(declarations, "\n") + "\n\nvar _ = http.StatusOK\n"
}

// Fault returns a function of one line that has a finding of notimeout.
func Fault(name string) string {
	return "func " + name + "(url string) (*http.Response, error) { return http.Get(url) }"
}

// Mended returns the function of [Fault] without its finding.
func Mended(name string) string {
	return "func " + name + "(url string) (*http.Response, error) { return (&http.Client{Timeout: 5e9}).Get(url) }"
}

// RetriedAt is where the project of [Retried] has its finding, if it has one.
const RetriedAt = "app/app.go:11"

// Retried returns a project in which one package retries a function of another,
// which sends a request with the given method.
func Retried(method string) Files {
	return Files{
		"go.mod": Module(""),
		"app/app.go": `package app

import (
	"time"

	"example.com/shop/orders"
)

func Checkout() bool {
	for attempt := range 3 {
		if orders.Save() == nil {
			return true
		}
		time.Sleep(time.Second << attempt)
	}
	return false
}
`,
		"orders/orders.go": Package("orders", `var client = &http.Client{Timeout: 5e9}

func Save() error {
	req, err := http.NewRequest("`+method+`", "https://shop.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}`),
	}
}
