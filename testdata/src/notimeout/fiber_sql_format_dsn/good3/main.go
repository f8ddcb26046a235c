// Package main is fine: the database is embedded.
package main

import (
	"database/sql"
	"log"

	"github.com/gofiber/fiber/v2"
)

func main() {
	db, err := sql.Open("sqlite3", "file:crm.db")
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
