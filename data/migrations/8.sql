ALTER TABLE packages ADD COLUMN time_limit_us INTEGER;
ALTER TABLE packages ADD COLUMN memory_limit_bytes INTEGER;
