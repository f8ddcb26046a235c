// Package goldap uses go-ldap.
package goldap

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/go-ldap/ldap/v3"
)

func Search(conn *ldap.Conn, request *ldap.SearchRequest) (found *ldap.SearchResult, err error) {
	for range 3 { // want "nobackoff: conn.Search"
		if found, err = conn.Search(request); err == nil {
			break
		}
	}
	return found, err
}

// SearchEach is silent: every round looks under another base.
func SearchEach(conn *ldap.Conn, bases []string) (found *ldap.SearchResult, err error) {
	for _, base := range bases {
		request := ldap.NewSearchRequest(base, ldap.ScopeWholeSubtree, ldap.NeverDerefAliases, 0, 0, false, "(uid=*)", nil, nil)
		if found, err = conn.Search(request); err == nil {
			break
		}
	}
	return found, err
}

// Connect is silent: every round tries another server.
func Connect(servers []string, user, password string) (conn *ldap.Conn, err error) {
	for _, server := range servers {
		if conn, err = ldap.DialURL(server); err != nil {
			continue
		}
		if err = conn.Bind(user, password); err == nil {
			break
		}
		conn.Close()
	}
	return conn, err
}

// Add is silent: it waits, and the server refuses a second entry of that name.
func Add(ctx context.Context, client ldap.Client, entry *ldap.AddRequest) error {
	return retry.Do(func() error { return client.Add(entry) }, retry.Context(ctx))
}
