// Package rows fills a list from a table, as an ORM does.
package rows

import (
	"database/sql"
	"reflect"
)

// Find adds an element to what list points to, for each row.
func Find(db *sql.DB, query string, list any) error {
	found, err := db.Query(query)
	if err != nil {
		return err
	}
	defer found.Close()
	for elements := reflect.ValueOf(list).Elem(); found.Next(); {
		element := reflect.New(elements.Type().Elem())
		if err := found.Scan(element.Interface()); err != nil {
			return err
		}
		elements.Set(reflect.Append(elements, element.Elem()))
	}
	return found.Err()
}
