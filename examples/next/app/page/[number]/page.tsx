import { notFound, permanentRedirect } from 'next/navigation';

import { VideoList } from '@/components/VideoList';

export const generateStaticParams = () => [];

export default async function Page({ params }: { params: Promise<{ number: string }> }) {
  const { number } = await params;
  if (number === '1') permanentRedirect('/');
  if (!/^[1-9]\d{0,6}$/.test(number)) notFound();
  return <VideoList page={Number(number)} />;
}
