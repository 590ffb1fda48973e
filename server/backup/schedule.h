// When a scheduled backup is due, which old ones it displaces, and how the backups stand.
#pragma once

#include "server/backup/backups.h"

// The wall clock names the backups, but it may be set wrong. The steady one counts time asleep too, and never jumps.
typedef struct SystemTime {
    int64_t wall_s;
    int64_t steady_s;
} SystemTime;

SystemTime system_time_now(void);

// What a running server remembers. Its times are on the steady clock.
typedef struct Schedule {
    SystemTime last_seen;
    int64_t made_s;   // of the last backup, or of the start
    int64_t jumped_s; // when the wall clock last jumped ahead; 0 for never
    int64_t retry_s;  // after a failure, nothing is due before this
} Schedule;

Schedule schedule_start(SystemTime now);

// Call it regularly, so that it sees the clock jump.
bool schedule_is_due(Schedule *schedule, const char *data, SystemTime now, int64_t every_s);

// How many to keep after the next. For a while after a jump it is twice `keep`, so that the jump deletes nothing.
int schedule_count_kept(const Schedule *schedule, SystemTime now, int64_t every_s, int keep);
void schedule_note_outcome(Schedule *schedule, SystemTime now, bool succeeded);

// Makes a backup in BACKUPS_FOLDER and, only once that is verified, deletes all but the newest `keep`. It is safe on
// any thread.
bool schedule_back_up(BackupSource source, int64_t now_s, int keep, Path *made, Problem *problem);

// When the newest good backup of any kind was made, or 0.
int64_t schedule_last_backup_s(const char *data, int64_t now_s);

// Whether the last scheduled backup failed, in this run or an earlier one.
bool schedule_has_failed(const char *data);
