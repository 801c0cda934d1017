#pragma once

// Each folder of handlers adds its own methods.

namespace service {

class Methods;

void addAccountMethods(Methods& methods);
void addCatalogMethods(Methods& methods);
void addRandomMatchMethods(Methods& methods);
void addInvitationMethods(Methods& methods);
void addListMethods(Methods& methods);
void addBoardMethods(Methods& methods);
void addTurnMethods(Methods& methods);

} // namespace service
