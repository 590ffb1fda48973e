#include "server/core/call.h"

void handle_account_list_local(Call *call, const Empty *params, LocalAccounts *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_account_password(Call *call, const PasswordChange *params, Session *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_account_logout(Call *call, const Empty *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_account_delete(Call *call, const Confirmation *params, Empty *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_server_open(Call *call, const Doorway *params, Invitation *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_who(Call *call, const Empty *params, Printout *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_kick(Call *call, const Sanction *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_mute(Call *call, const Sanction *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_unmute(Call *call, const Sanction *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_ban(Call *call, const Sanction *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_unban(Call *call, const Sanction *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_announce(Call *call, const Announcement *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_invite(Call *call, const InvitationOrder *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_reports(Call *call, const Empty *params, Printout *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_audit(Call *call, const Empty *params, Printout *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_reset_password(Call *call, const PasswordReset *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_note(Call *call, const Announcement *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_reload(Call *call, const Empty *params, Report *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
void handle_admin_metrics(Call *call, const Empty *params, Printout *result) {
    call_refuse(call, ERROR_UNKNOWN_METHOD, "Not yet.");
}
