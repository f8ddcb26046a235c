// Package main queries MySQL from a fiber handler; the DSN limits only the dial.
package main

import (
	"database/sql"
	"fmt"
	"log"
	"os"

	"github.com/gofiber/fiber/v2"
)

func main() {
	dsn := fmt.Sprintf("%s:%s@tcp(%s)/crm?timeout=5s", os.Getenv("USER"), os.Getenv("PASS"), os.Getenv("HOST"))
	db, err := sql.Open("mysql", dsn) // want `sql\.Open.*SELECT.*main`
	if err != nil {
		log.Fatal(err)
	}
	app := fiber.New()
	app.Get("/names/:id", func(c *fiber.Ctx) error {
		var name string
		err := db.QueryRowContext(c.UserContext(), "SELECT name FROM people WHERE id = ?", c.Params("id")).Scan(&name)
		if err != nil {
			return err
		}
		return c.SendString(name)
	})
	log.Fatal(app.Listen(":3000"))
}
