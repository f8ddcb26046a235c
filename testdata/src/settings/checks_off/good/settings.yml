checks: [-notimeout]
