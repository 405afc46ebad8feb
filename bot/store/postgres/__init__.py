"""The database for several processes or machines. Only this package needs asyncpg."""
