extends "input_events.gd"
## Saves, settings and fixtures for a test to read and write.

const SAVE = "user://save.json"


func write_text(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## As on a computer that has had no other, so that no earlier game is kept aside.
func write_save(fields):
	for file in DirAccess.get_files_at("user://"):
		if ".backup-" in file:
			DirAccess.remove_absolute("user://" + file)
	write_text(SAVE, JSON.stringify(fields))


func write_settings(fields):
	write_text(Settings.PATH, JSON.stringify(fields))


func read_save(path = SAVE):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func away_for(length, rate = 10.0):
	var quit_at = int(Time.get_unix_time_from_system()) - length
	return {"last_quit_at": quit_at, "idle_fp_per_minute": rate, "soul_balance": 5}


func in_repo(path):
	return ProjectSettings.globalize_path("res://").path_join("..").path_join(path)


func fixture(file):
	return read_save(in_repo("tests/fixtures/" + file))
