// Package store is silent: an option gives the data source, which is out of sight.
package store

import "database/sql"

type Config struct {
	driver, source string
	db             *sql.DB
}

func WithSource(source string) func(*Config) { return func(c *Config) { c.source = source } }

func Open(options ...func(*Config)) (err error) {
	c := &Config{driver: "mysql"}
	for _, option := range options {
		option(c)
	}
	if c.db == nil {
		if c.db, err = sql.Open(c.driver, c.source); err != nil {
			return err
		}
	}
	return c.db.Ping()
}
