import { read, type V1 } from './routes.ts';

export function clubCalls({ clubs, club }: V1) {
  const member = club.members[':player'];
  return {
    foundClub: (name: string) => read(clubs.$post({ json: { name } })),
    previewInvite: (invite: string, name?: string) =>
      read(clubs.preview.$post({ json: { invite, name } })),
    joinClub: (invite: string) => read(clubs.join.$post({ json: { invite } })),
    club: () => read(club.$get()),
    leaveClub: () => read(club.leave.$post()),
    renameClub: (name: string) => read(club.$patch({ json: { name } })),
    deleteClub: () => read(club.$delete()),
    changeInvite: () => read(club.invite.$post()),
    setRole: (player: string, role: 'manager' | 'member') =>
      read(member.$put({ param: { player }, json: { role } })),
    removeMember: (player: string) => read(member.$delete({ param: { player } })),
  };
}
